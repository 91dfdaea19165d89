/** Whether the solver is WebAssembly, and not a server. */
declare const IS_SITE: boolean;

declare module "*.txt" {
  const text: string;
  export default text;
}
