const ENTITIES = { amp: "&", lt: "<", quot: '"' };
const plain = (text) => text.replace(/&(amp|lt|quot);/g, (_, name) => ENTITIES[name]);

function attributesOf(tag) {
  return Object.fromEntries(
    Array.from(tag.matchAll(/ ([\w-]+)(?:="([^"]*)")?/g), ([, name, value = ""]) => [name, plain(value)]),
  );
}

/** The site's own links in a page. */
export function linksOf({ text }) {
  return Array.from(text.matchAll(/<a [^>]*?href="(\/[^"#]*)/g), ([, address]) => plain(address));
}

/**
 * What each of a page's buttons would post: `{ label, action, fields }`. An empty field is filled from `typed`, by its
 * name, and a choice with nothing chosen takes its first option.
 */
export function postsOf({ text, path }, typed = {}) {
  return [...text.matchAll(/<form([^>]*)>(.*?)<\/form>/gs)].flatMap(([, tag, inside]) => {
    const form = attributesOf(tag);
    const controls = Array.from(
      inside.matchAll(/<input([^>]*)>|<(textarea|select)([^>]*)>(.*?)<\/\2>/gs),
      ([, input, kind, tag, content]) => ({ ...attributesOf(input ?? tag), kind, content }),
    ).filter(({ name, type }) => name && type !== "file");
    const fields = controls.flatMap((control) => {
      const value = valueOf(control, controls.filter(({ name }) => name === control.name), typed);
      return value === undefined ? [] : [[control.name, value]];
    });
    const outside = form.id ? text.match(new RegExp(`<button[^>]* form="${form.id}".*?</button>`, "gs")) ?? [] : [];
    return [...[inside, ...outside].join("").matchAll(/<button([^>]*)>(.*?)<\/button>/gs)].flatMap(([, tag, label]) => {
      const button = attributesOf(tag);
      if (button.type !== "submit" || "disabled" in button || (button.formmethod ?? form.method) !== "post") return [];
      return {
        label: plain(label.replace(/<(?:"[^"]*"|[^">])*>/g, "")).trim(),
        action: button.formaction ?? form.action ?? path,
        fields: button.name ? [...fields, [button.name, button.value ?? ""]] : fields,
      };
    });
  });
}

function valueOf(control, namesakes, typed) {
  const { kind, type, name, value, content } = control;
  if (kind === "select") {
    const options = Array.from(content.matchAll(/<option([^>]*)>/g), ([, tag]) => attributesOf(tag));
    return (options.find((option) => "selected" in option) ?? options[0])?.value;
  }
  if (type === "checkbox") return "checked" in control ? value ?? "on" : undefined;
  if (type === "radio") {
    return control === (namesakes.find((one) => "checked" in one) ?? namesakes[0]) ? value : undefined;
  }
  const shown = kind === "textarea" ? plain(content).replace(/^\n/, "") : value ?? "";
  return type === "hidden" ? shown : shown || (typed[name] ?? "");
}

/** Presses the button with this label. `changes` replace the fields of their names; a list gives several values. */
export function press(visitor, page, label, changes = {}) {
  const post = postsOf(page).find((post) => label instanceof RegExp ? label.test(post.label) : post.label === label);
  if (!post) throw new Error(`${page.path} (${page.status}) has no button "${label}" that posts`);
  const changed = Object.entries(changes).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  return visitor.post(post.action, [...post.fields.filter(([name]) => !(name in changes)), ...changed]);
}
