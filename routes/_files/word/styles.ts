import { foldXml, type XmlElement } from "../xml.ts";

/** Styles that are based on each other may form a ring. */
const MAX_ANCESTORS = 12;

/** A document's named styles, which may strike, hide, raise or number a text without its saying so. */
export class Styles {
  readonly #settings = new Map<string | undefined, Map<string, string>>();

  constructor(xml?: Uint8Array) {
    if (!xml) return;
    foldXml(xml, ({ name, attribute, settings }) => {
      if (name === "style") this.#settings.set(attribute("styleId") ?? "", settings);
      return "";
    });
  }

  /** A paragraph's setting, its own or its style's. */
  ofParagraph(paragraph: XmlElement | undefined, path: string): string | undefined {
    return paragraph?.settings.get(path) ?? this.named(paragraph?.settings.get("pPr/pStyle"), path);
  }

  /** A setting of a run of text: its own, its style's, or its paragraph's style's. */
  ofRun({ settings }: XmlElement, paragraph: XmlElement | undefined, name: string): string | undefined {
    const path = `rPr/${name}`;
    return settings.get(path) ?? this.named(settings.get("rPr/rStyle"), path) ?? this.ofParagraph(paragraph, path);
  }

  named(id: string | undefined, path: string): string | undefined {
    let style = this.#settings.get(id);
    for (let step = 0; style && !style.has(path) && step < MAX_ANCESTORS; step++) {
      style = this.#settings.get(style.get("basedOn"));
    }
    return style?.get(path);
  }
}
