// Takes the compiled solver, and then one request at a time.
import load, { type Solver } from "solver-glue";

let solver: Promise<Solver> | undefined;

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    solver = new Promise((resolve, reject) => {
      const instantiateWasm = (
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance) => void,
      ) => void WebAssembly.instantiate(data, imports).then(done, reject);
      load({ instantiateWasm }).then(resolve, reject);
    });
    return;
  }
  solver?.then((loaded) => loaded.converse(data, (line) => postMessage(line))).catch(reportError);
};
