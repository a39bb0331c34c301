import type { VNode } from "preact";
import { newInstructions, type Question } from "../../engines/maths/mod.ts";
import { Sum } from "./sum.tsx";

/** What a teacher's sheet says above a question. In a list, `previous` spares saying it again. */
export function Instructions({ question, previous }: { question: Question; previous?: Question }): VNode | null {
  const lines = newInstructions(question, previous);
  if (lines.length === 0) return null;
  return (
    <div class="instructions">
      {lines.map((line, index) => (
        <p key={index} dir="auto">
          <Sum text={line} />
        </p>
      ))}
    </div>
  );
}
