/** What emscripten makes of wasm/bridge.cpp. */
declare module "solver-glue" {
  export interface Solver {
    converse(request: string, onEvent: (line: string) => void): void;
  }
  export default function load(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Solver>;
}
