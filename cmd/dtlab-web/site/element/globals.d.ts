// What the site's builder puts in front of these files.

/** Go's runtime. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The text of element.css. */
declare const STYLES: string;
