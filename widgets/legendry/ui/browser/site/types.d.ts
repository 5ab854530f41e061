// The types that the site's page and its workers share. `hosting/static/building.py` makes the settings.

/** Pyodide, or a part of Emscripten inside it. Most of what is used here has no published types. */
// biome-ignore lint/suspicious/noExplicitAny: see above.
export type Untyped = any;

export interface Parcel {
  name: string;
  /** Its size as sent, and once inflated. */
  size: number;
  whole: number;
  /** Its media type, if it is needed at the start. */
  type?: string;
}

/** A parcel that is fetched only when Python opens one of its files. */
export interface LaterParcel extends Parcel {
  files: [path: string, size: number][];
}

export type Files = [path: string, bytes: Uint8Array<ArrayBuffer>][];

export interface Site {
  /** The address of `play/`. */
  home: string;
  version: string;
  /** The name of the worker's script. */
  worker: string;
  /** The parcels that every visit needs, in the order of their use. */
  first: Record<string, Required<Parcel>>;
  /** Pyodide's lock file, and Python's environment variables. */
  lock: object;
  environment: Record<string, string>;
  /** The link to Binder, for each language. */
  binder: Record<string, string>;
  drawings: Record<string, string>;
}

/** What a tab sends to the worker. */
export interface FromTab {
  tab: string;
  message: { id?: string; hello?: object };
  bytes?: ArrayBuffer;
  /** With a greeting: the tab's query and language. */
  arrival?: object;
}

/** What the worker sends to a tab. */
export interface FromWorker {
  frame?: string | ArrayBuffer;
  /** Python has started, or started again, and must be greeted. */
  ready?: boolean;
  /** The share of the first parcels that has arrived. */
  progress?: number;
  storage?: "blocked" | "full" | "kept";
  /** The name of the message that the waiting panel should show. */
  trouble?: string;
}
export type Report = (news: FromWorker) => void;

declare global {
  /** The build writes `SITE` before the page's script, and `VERSION` before the service worker's. */
  const SITE: Omit<Site, "home">;
  const VERSION: { pages: string; parcels: Pick<Parcel, "name" | "type">[] };
}
