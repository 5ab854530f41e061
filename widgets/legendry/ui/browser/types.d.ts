// The types that the page's modules share. The messages are made in `ui/shared/page.py`.
import type { openOutbox } from "./carriers/outbox.js";
import type { openNotices } from "./display/notices.js";
import type { openDrafts } from "./input/drafts.js";

/** JSON whose shape only Python knows, such as a command's arguments. */
// biome-ignore lint/suspicious/noExplicitAny: the browser passes it on without relying on its shape.
export type Args = Record<string, any>;

/** An input, a text area or a select. Code checks which it is before using what only one has. */
export type Field = HTMLInputElement & { options?: HTMLOptionsCollection };
/** A checkbox has a boolean, and every other field a string. */
export type Value = string | boolean;

/** One request to a screen. */
export interface Tap {
  id?: string;
  screen: string;
  action: string;
  args?: Args;
  /** The key of a fold to close, and an action to run, if the tap is accepted. */
  closes?: string;
  then?: string;
}

export interface Download {
  token: string;
  name: string;
  type: string;
  prints?: boolean;
}

export interface Answer {
  id: string;
  done?: boolean;
  /** The HTML of a message for whoever tapped. */
  notice?: string;
  download?: Download;
  /** The media type of the bytes that come with it. */
  type?: string;
  /** After shared notes are merged, the number of each character that was sent. */
  numbers?: string;
}

/** New HTML, a run of old children as its start and length, or a child to go into. */
export type Step = string | [number, number] | { at: number; steps: Step[]; shell?: string };

/** What the screens tell the browser's code, apart from their HTML. */
export interface Facts {
  /** In the workshop: the parts that should have the keyboard, and the tap that asked. */
  focus?: { keys: string[]; tap: string } | null;
  title?: string;
  /** The query that the tab's address should have. */
  address?: Record<string, string>;
  /** The query of another page that should be loaded now. */
  leave?: Record<string, string> | null;
  /** On the Join page: whether the device may keep the key of the seat that it is given. */
  remembers?: boolean;
  /** What the screens want back after a reload. */
  memory?: Args;
  seated?: boolean;
  /** Whether a decision waits for this seat. */
  call?: boolean;
  /** Whether a tab or a fold is open, which Back should close. */
  open?: boolean;
  /** On Binder, the seconds without play after which the page stops contacting the server. */
  rests?: number;
  /** Where the server has drawings, and where it has uploaded pictures. */
  art?: string;
  pictures?: string;
  course?: { game: string; place: string; unplaced: boolean };
  /** On Binder: the table to back up, and whether the host has seen the backup's phrase. */
  copy?: { id: string; stamp: unknown; seen: boolean } | null;
  /** On Binder's first screen: whether to offer backups, and whether guests are playing. */
  offers?: boolean;
  guests?: boolean;
  /** On the site: the table that is stored in this browser. */
  kept?: { id: string; entries: number } | null;
}

/** What Python sends: the whole `html` or a `change` to it, and whatever else is new. */
export interface Message {
  version?: number;
  html?: string;
  change?: Step[];
  facts?: Facts;
  answer?: Answer;
  /** Whether this is the reply to a greeting. */
  greeted?: boolean;
  /** Whether a widget has been given another seat. */
  reseated?: boolean;
  news?: string[];
  progress?: number | null;
}

export type Receiver = (message: Message, bytes?: BufferSource) => void;

/** A carrier's connection to the page's Python. */
export interface Connection {
  send(message: Args, bytes?: ArrayBuffer): void;
  listen(receive: Receiver): void;
  /** Whether a message can be lost with no error, so that it must be sent again. */
  mayDrop?: boolean;
}

/** Drafts are kept in sessionStorage, so these names are fixed. */
export interface Draft<V = Value> {
  value: V;
  /** When it was last changed. */
  at: number;
  /** The field's own value when the typing began. */
  was?: V;
  /** What the tray calls it. */
  label?: string;
  /** Whether it is prose, which is handed back if its form goes. */
  words?: boolean;
  audience?: string;
  /** The side of the host's screen on which it was typed. */
  side?: string;
  /** Whether its field is on the page, and whether it was absent at the last painting. */
  shown?: boolean;
  wasAway?: boolean;
  /** Whether its form has gone, so that it is in the tray. */
  stranded?: boolean;
  /** Whether it only stops another seat's action from changing a form's default choice. */
  held?: boolean;
  /** How a field that saves by itself is sent, even once it has left the page. */
  saves?: { screen: string; action: string; args: Args; name: string; marks: string };
  /** The question that it answers. */
  question?: [asks?: string, words?: string, heading?: string] | null;
  /** In shared notes: the numbers of the characters of `was`, and how many characters at each end
   * are untouched, in all and since the last save was sent. */
  numbers?: string;
  untouched?: number[] | null;
  untouchedSince?: number[] | null;
}
export type Snapshot = [id: string, draft: Draft][];

/** The drafts that go with a tap. */
export interface TapDrafts {
  /** Forgotten if the tap is accepted. */
  sent?: Snapshot;
  /** Forgotten already, and put back if it is refused. */
  cleared?: Snapshot;
  /** Forgotten if it is refused. */
  dropped?: Snapshot;
}

/** The field that had the keyboard when a painting began. */
export interface Typing {
  field: Field;
  id: string;
  caret: number | null;
  byOthers: boolean;
}

/** What a view's parts tell each other with `emit`, and the detail that goes with each. */
export interface Hooks {
  /** The page is about to change. */
  painting: undefined;
  /** The HTML has changed, and each part puts back what the browser shows by itself. */
  decorating: undefined;
  painted: { byOthers: boolean };
  facts: { before: Facts; byOthers: boolean };
  greeted: undefined;
  /** A control is about to send a tap. */
  acting: undefined;
  posted: undefined;
  answered: undefined;
  /** Once a second while an answer is overdue. */
  unanswered: undefined;
  /** A control's tap was accepted. */
  done: { control: HTMLElement; hadFocus: boolean; action: string };
  /** Shared notes were merged. */
  saved: { id: string; value: Value; numbers: string };
  downloaded: { name: string; blob?: Blob };
  /** The More menu opened or closed. */
  menu: undefined;
  /** A picture was opened full size. */
  viewer: undefined;
  "out-of-touch": undefined;
  /** Whether the server seems to have gone for good. */
  "cut-off": boolean;
  /** On Binder: there is play on this page, or guests have played, or a phrase opened a backup. */
  active: undefined;
  "guests-played": undefined;
  unlocked: undefined;
  /** A button with this mark was pressed. */
  [mark: `page:${string}`]: HTMLButtonElement;
}

type Outbox = ReturnType<typeof openOutbox>;

/** One page of Legendry in the browser. Each part is a function that is given this. */
export interface View {
  el: HTMLElement;
  /** Aborted when the view is removed. */
  signal: AbortSignal;
  /** Whether it has the tab to itself, as a widget in a notebook does not. */
  wholePage: boolean;
  /** The addresses of pictures that the carrier has at hand, by name. */
  drawings: Record<string, string>;
  facts: Facts;
  /** Whether Python has answered the greeting on this connection. */
  greeted: boolean;
  /** Whether it has ever answered one, so that the page shows what this tab had open. */
  everGreeted: boolean;
  menuIsOpen: boolean;
  drafts: ReturnType<typeof openDrafts>;
  notices: ReturnType<typeof openNotices>;
  tap: Outbox["post"];
  ask: Outbox["ask"];
  receive: Receiver;
  /** Listen inside the view. A handler checks what its `target` is before using it as a field. */
  on<K extends keyof HTMLElementEventMap>(
    type: K,
    handler: (event: HTMLElementEventMap[K] & { target: Field }) => unknown,
  ): void;
  when<K extends keyof Hooks>(name: K, handler: (detail: Hooks[K]) => unknown): void;
  emit<K extends keyof Hooks>(name: K, detail?: Hooks[K]): void;
  /** Show or hide whatever is marked `data-when` with that name. */
  state(name: string, on: boolean): void;
  /** Run the painting hooks again, though Python has sent nothing. */
  paint(): void;
  /** Ask Python for the whole page. With `afresh`, also send the screens' memory. */
  greet(afresh: boolean): Promise<void>;
  /** Store the drafts, unanswered taps and screens' memory, for after a reload. */
  saveSession(): void;
  closeMenu(): void;
  /** Closes the picture that is open full size. It is null while none is. */
  closeViewer: (() => void) | null;
  /** The name of the screen that a control is in. */
  screenOf(control: Element): string;
  /** The messages that the browser's code shows by itself, in the page's language. */
  words(): Record<string, string>;
  /** Whether a draft is in a tap that has not been answered. */
  isSending(id: string): boolean;
  /** Whether a text is too long to send. If it is, a notice says so. */
  refuseIfTooLong(text: string): boolean;
}

/** The parts of JupyterLab's kernel connection that the watchdog uses. */
export interface Kernel {
  id: string;
  connectionStatus: string;
  serverSettings: { baseUrl: string };
  connectionStatusChanged: KernelSignal;
  statusChanged: KernelSignal;
  reconnect(): Promise<void>;
}
interface KernelSignal {
  connect(handler: (kernel: Kernel, status: string) => unknown): void;
}

/** The parts of Voilà's widget manager that `jupyter.js` uses. */
interface WidgetManager {
  kernel: Kernel;
  restoredStatus: boolean;
  restoreWidgets(): Promise<void>;
  has_model(id?: string): boolean;
  get_model(id?: string): Promise<object>;
  create_view(model: object): Promise<object>;
}

/** The socket at which a host's page hears that guests have played, and its key. */
export interface GuestPlaySocket {
  path?: string;
  key: string;
}

/** The parts of anywidget's model that the carrier uses. */
export interface WidgetModel {
  get(name: "first"): Message & { html: string; keeper?: GuestPlaySocket };
  send(message: Args, callbacks: undefined, buffers: ArrayBuffer[]): void;
  on(name: "msg:custom", handler: (message: Message, buffers?: BufferSource[]) => void): void;
}

declare global {
  // A selector finds HTML elements here. The one exception, SVG's `image`, is used only for its attributes.
  interface ParentNode {
    querySelector<K extends keyof HTMLElementTagNameMap>(tag: K): HTMLElementTagNameMap[K] | null;
    querySelector<E extends HTMLElement = HTMLElement>(selectors: string): E | null;
    querySelectorAll<E extends HTMLElement = HTMLElement>(selectors: string): NodeListOf<E>;
  }
  interface Element {
    closest<K extends keyof HTMLElementTagNameMap>(tag: K): HTMLElementTagNameMap[K] | null;
    closest<E extends HTMLElement = HTMLElement>(selectors: string): E | null;
  }
  interface Window {
    legendryKernel?: () => Kernel | undefined;
    /** Voilà's own, which `jupyter.js` uses. */
    jupyterapp?: { widgetManager?: WidgetManager };
    voila_heartbeat?: () => void;
    voila_finish?: () => void;
  }
  interface Navigator {
    standalone?: boolean;
  }
}
