// What the two wasm modules export, under the names that the build replaces.

declare module "*{{page.js}}" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function start(workerUrl: string): void;
}

declare module "*{{worker.js}}" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function respond(request: Uint8Array): Uint8Array;
}
