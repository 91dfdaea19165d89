import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { followDraft, host } from "../text/editor";

export function Text(): VNode {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.append(host), []);
  useLayoutEffect(followDraft);
  return <div class="source" ref={place} />;
}
