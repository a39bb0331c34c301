// Reads an office file's XML as a stream. Only the elements that are open are held, so memory follows the text.
import { SaxesParser, type SaxesTagNS } from "saxes";
import { UnreadableFile } from "./refusal.ts";

const MAX_DEPTH = 100;
const CHUNK_BYTES = 65_536;
const WORD_NAMESPACE = /\/wordprocessingml\/(?:2006\/)?main$/;

export interface XmlElement {
  /** Without a prefix for Word's own elements, with `m:` for an equation's, and with `other:` for the rest. */
  readonly name: string;
  readonly parent?: XmlElement;
  attribute(name: string): string | undefined;
  /** The values of the elements inside it that only describe it, by their paths, such as `rPr/strike`. */
  readonly settings: Map<string, string>;
  /** What `fold` gave for its children so far, or for an element of text, its characters. */
  text: string;
  /** For `fold` to keep those of its children that must stay apart, such as a row's cells. */
  readonly parts: string[];
}

/** Calls `fold` as each element closes, and returns what it gave for the root. Elements in `ignored` are passed over whole. */
export function foldXml(bytes: Uint8Array, fold: (element: XmlElement) => string, ignored: string[] = []): string {
  const parser = new SaxesParser({ xmlns: true, position: false });
  const root = newElement("", {});
  let open = root;
  let depth = 0;
  /** The open elements that are ignored, or that only describe `open`. */
  const path: string[] = [];
  parser.on("opentag", ({ uri, local, attributes }) => {
    if (++depth > MAX_DEPTH) throw new UnreadableFile({ code: "damaged" });
    const name = `${WORD_NAMESPACE.test(uri) ? "" : uri.endsWith("/math") ? "m:" : "other:"}${local}`;
    const value = valueOf(attributes, "val") ?? valueOf(attributes, "ascii");
    if (path.length === 0 && value === undefined && !/Pr(?:Ex)?$/.test(local) && !ignored.includes(name)) {
      open = newElement(name, attributes, open);
    } else if (path.push(local) <= 3) open.settings.set(path.join("/"), value ?? "");
  });
  parser.on("text", (text) => {
    if (path.length === 0 && /^(?:t|m:t|instrText)$/.test(open.name)) open.text += text;
  });
  parser.on("closetag", () => {
    depth--;
    if (path.pop() !== undefined) return;
    const text = fold(open);
    open = open.parent!;
    open.text += text;
  });
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    parser.write(decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true }));
  }
  parser.close();
  return root.text;
}

function newElement(name: string, attributes: SaxesTagNS["attributes"], parent?: XmlElement): XmlElement {
  return { name, parent, attribute: (name) => valueOf(attributes, name), settings: new Map(), text: "", parts: [] };
}

function valueOf(attributes: SaxesTagNS["attributes"], name: string): string | undefined {
  for (const key in attributes) if (attributes[key]!.local === name) return attributes[key]!.value;
}

/** The nearest element of this name around it. */
export function enclosing({ parent }: XmlElement, name: string): XmlElement | undefined {
  return parent && (parent.name === name ? parent : enclosing(parent, name));
}

/** Whether a setting that switches something is there, and on. */
export function isOn(value: string | undefined): boolean {
  return value !== undefined && !["0", "false", "off", "none"].includes(value);
}
