/** Whether the solver is WebAssembly, and not a server. */
declare const IS_SITE: boolean;

declare module "*.txt" {
  const text: string;
  export default text;
}

/** The size of solver.wasm, for the site. */
declare const SOLVER_BYTES: number;
