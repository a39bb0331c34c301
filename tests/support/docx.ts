import { strToU8, zipSync } from "fflate";

const NAMESPACES = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" ' +
  'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" ' +
  'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"';
const LEVELS = [["decimal", "%1."], ["lowerLetter", "%2)"], ["lowerRoman", "%1.%2.%3"]];
const level = ([format, text], depth) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const definition = (id, levels) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.map(level).join("")}</w:abstractNum>`;
const list = (id, of, more = "") => `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
/** Lists 1 and 2 share a count, 3 restarts it at 7, 4 has capitals and 5 Chinese numerals. */
const NUMBERING = `<w:numbering ${NAMESPACES}>` +
  definition(0, LEVELS) + definition(1, [["upperLetter", "%1."]]) + definition(2, [["chineseCounting", "%1、"]]) +
  list(1, 0) + list(2, 0) + list(3, 0, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>') +
  list(4, 1) + list(5, 2) + "</w:numbering>";
const STYLES = `<w:styles ${NAMESPACES}><w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>` +
  '<w:style w:styleId="Key"><w:basedOn w:val="Secret"/></w:style>' +
  '<w:style w:styleId="Part"><w:pPr><w:numPr><w:numId w:val="4"/></w:numPr></w:pPr></w:style></w:styles>';

export const run = (text, style = "") => `<w:r><w:rPr>${style}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs) => `<w:p>${runs.join("")}</w:p>`;
export const inList = (id, depth = 0) =>
  `<w:pPr><w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${id}"/></w:numPr></w:pPr>`;
export const listItem = (...runs) => paragraph(inList(1), ...runs);
export const tableRow = (...cells) =>
  `<w:tbl><w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr></w:tbl>`;

/** The bytes of a Word file with these paragraphs and tables. */
export function wordFile(...blocks) {
  return zipSync({
    "word/document.xml": strToU8(`<w:document ${NAMESPACES}><w:body>${blocks.join("")}</w:body></w:document>`),
    "word/numbering.xml": strToU8(NUMBERING),
    "word/styles.xml": strToU8(STYLES),
  });
}
