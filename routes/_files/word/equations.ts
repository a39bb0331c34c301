import { plainFraction } from "../../../engines/maths/mod.ts";
import { UNREAD_MARK } from "../../../engines/text.ts";
import { isOn, type XmlElement } from "../xml.ts";
import { raised } from "./characters.ts";

const BRACKETS = ["()", "[]", "{}"];

/** An element of one of Word's equations, as it would be typed. Any that a sum cannot hold is marked. */
export function equationText({ name, parent, settings, text, parts }: XmlElement): string {
  const [first = "", second = ""] = parts;
  const unread = `${UNREAD_MARK}${text}${parts.join(" ")}`;
  switch (name) {
    case "m:e":
    case "m:num":
    case "m:den":
    case "m:sup":
    case "m:sub":
    case "m:deg":
      parent!.parts.push(text);
      return "";
    case "m:r":
      return text;
    case "m:oMath":
      // Equations that share a paragraph of their own stand below each other.
      return parent!.name === "m:oMathPara" ? `${text}\n` : text;
    case "m:oMathPara":
      return text.trimEnd();
    case "m:eqArr":
      return parts.join("\n").replaceAll("&", "");
    case "m:f":
      return settings.get("fPr/type") === "noBar" ? unread : `${plainFraction(first, second)} `;
    case "m:sSup":
      return first + raised(second);
    case "m:d": {
      const [open, close] = [settings.get("dPr/begChr") ?? "(", settings.get("dPr/endChr") ?? ")"];
      return parts.length === 1 && BRACKETS.includes(open + close) ? open + first + close : unread;
    }
    case "m:box":
      return first;
    case "m:borderBox": {
      const isStruck = [...settings].some(([path, value]) => path.includes("/strike") && isOn(value));
      return isStruck ? unread : first.trim() || "□";
    }
    default:
      return unread;
  }
}
