// What the wasm modules export, under the names that the build replaces.

declare module "*{{page.js}}" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  /** `src/platform/browser.rs` declares what `site` must have. */
  export function start(site: object): Promise<boolean>;
}

declare module "*{{worker.js}}" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function respond(request: Uint8Array, post: (message: Uint8Array) => void): boolean;
}

declare module "*{{scanner.js}}" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export function respond(request: Uint8Array, decode: (file: Uint8Array<ArrayBuffer>) => Promise<ImageData | undefined>): Promise<Uint8Array | undefined>;
}
