import type { VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import { Animal } from "../_shell/animal/pictures.tsx";
import type { HomeTask } from "../_shell/feature.ts";
import { HiddenFields } from "../_shell/forms/fields.tsx";
import { PostForm } from "../_shell/forms/post_form.tsx";
import type { Player } from "../_shell/player.ts";

/** The one thing to do next. */
export function Today(
  { task, player, name, words }: { task: HomeTask; player?: Player; name?: string; words: Catalogue },
): VNode {
  const { note, label, path, fields, isDone } = task;
  const look = isDone ? "button" : "button primary";
  return (
    <section class="panel my-day" data-accent="quiz">
      {player && <Animal player={player} pose={isDone ? "cheer" : "stand"} size={88} />}
      <div>
        <h1>{name ? <bdi>{name}</bdi> : words.practice.today.title}</h1>
        <p>{note}</p>
      </div>
      {fields
        ? (
          <PostForm action={path}>
            <HiddenFields fields={Object.entries(fields)} />
            <button type="submit" class={look}>
              <bdi>{label}</bdi>
            </button>
          </PostForm>
        )
        : <a class={look} href={path}>{label}</a>}
    </section>
  );
}
