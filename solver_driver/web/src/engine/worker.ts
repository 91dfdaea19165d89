// The solver as WebAssembly. Without shared memory a busy worker cannot be told anything, so work is
// cancelled by ending it. The code is compiled once, and a spare worker stands ready.
import type { Request } from "../api";
import { update } from "../state";

let compiled: Promise<WebAssembly.Module> | undefined;
const idle: Worker[] = [];
const mostIdle = 2;

async function compile(): Promise<WebAssembly.Module> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      update({ loading: (bytes += chunk.length) / SOLVER_BYTES });
      stream.enqueue(chunk);
    },
  });
  try {
    update({ loading: 0 });
    const { body } = await fetch("solver.wasm");
    // Not every host gives the file the type that compiling from a stream needs.
    return await WebAssembly.compile(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  } catch {
    compiled = undefined;
    throw new Error("The solver could not be loaded.");
  } finally {
    update({ loading: undefined });
  }
}

function start(code: WebAssembly.Module): Worker {
  const worker = new Worker("solver.js", { type: "module" });
  worker.postMessage(code);
  worker.addEventListener("error", () => {
    if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
    worker.terminate();
  });
  return worker;
}

export async function askWorker(
  request: Request,
  hear: (line: string) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  const code = await (compiled ??= compile());
  signal?.throwIfAborted();
  const worker = idle.pop() ?? start(code);
  if (idle.length === 0) idle.push(start(code));
  return new Promise((resolve, reject) => {
    const cancel = () => {
      worker.terminate();
      resolve();
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = () => reject(new Error("The solver has crashed, perhaps for lack of memory."));
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      if (!hear(data)) return;
      signal?.removeEventListener("abort", cancel);
      if (idle.push(worker) > mostIdle) idle.shift()?.terminate();
      resolve();
    };
    worker.postMessage(JSON.stringify(request));
  });
}
