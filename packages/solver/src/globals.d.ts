// What Node and browsers both have, and TypeScript declares only along with the DOM.
declare function atob(base64: string): string;

declare namespace WebAssembly {
  class Module {
    constructor(bytes: Uint8Array);
  }
  class Instance {
    constructor(module: Module);
    readonly exports: import("./engine.ts").SearchModule;
  }
}
