import type { VNode } from "preact";
import { animalUrl, type Portrait } from "../../../_shell/animal/pictures.tsx";
import { TEAM_SIGNS } from "../standing.tsx";
import {
  ANIMAL_SIZE,
  Crowd,
  Figure,
  inRows,
  Meadow,
  MIDDLE,
  type SceneProps,
  Scenery,
  STAR,
  Volley,
} from "./parts.tsx";

/** How far each team's line is from the middle. */
const REACH = 150;
const ROPE_Y = 570;
/** The rope forks here, into a strand for each row. */
const FORK = 70;
const ROW = { members: 6, first: 150, length: 470, step: 115, gap: 92 };
/** How far down its picture an animal holds the rope. */
const GRIP = 0.78;

export function Tug({ tally: { teams, rope, winner }, isOver, words, isStaged }: SceneProps): VNode {
  const strands = Math.max(...teams.map(({ members }) => members.length)) / ROW.members;
  const shift = isOver && winner !== undefined ? (winner * 2 - 1) * REACH : Math.round(rope * REACH);
  return (
    <>
      <Scenery isStaged={isStaged}>
        <defs>
          <path id="heave" d={STAR} />
        </defs>
        <Meadow />
        <ellipse fill="#a9793f" cx={MIDDLE} cy="670" rx="120" ry="38" />
        <ellipse fill="#8a5d2b" cx={MIDDLE} cy="672" rx="90" ry="24" />
      </Scenery>
      {teams.map(({ right }, team) => {
        const side = team * 2 - 1;
        return (
          <g key={team} class={`side-${team}`}>
            <path class="line" d={`M${MIDDLE + side * REACH} 430V750`} />
            <g transform={`translate(${MIDDLE + side * 450} 100)`}>
              <path class="banner" d="M-230-55h460l-30 55 30 55h-460l30-55z" />
              <text class="team-name" y="22">{TEAM_SIGNS[team]} {words.teams[team]}</text>
              <Volley
                count={right}
                shape="heave"
                place={(spread) => `translate(${Math.round(spread * 400 - 200)} 280)`}
              />
            </g>
          </g>
        );
      })}
      <g id="rope" class="moving" transform={`translate(${MIDDLE + shift} ${ROPE_Y})`}>
        <g class={isOver ? undefined : "straining"}>
          {teams.map(({ members }, team) => (
            <g key={team} transform={team ? "scale(-1 1)" : undefined}>
              <Scenery isStaged={isStaged}>
                <Pullers members={isOver ? [] : members} strands={strands} />
              </Scenery>
            </g>
          ))}
          <path class="flag" d="M-34 0h68L0 100z" />
          <circle class="flag" r="17" />
        </g>
      </g>
      {isOver && teams.map(({ members }, team) => (
        <Crowd
          key={team}
          members={members}
          centre={MIDDLE + (team * 2 - 1) * 480}
          width={520}
          isCheering={winner !== 1 - team}
        />
      ))}
      {isOver && winner !== undefined && <Cup x={MIDDLE + (winner * 2 - 1) * 450} />}
    </>
  );
}

/** A team that pulls to the left from the origin. */
function Pullers({ members, strands }: { members: Portrait[]; strands: number }): VNode {
  const rows = members.length > 0 ? inRows(members, strands) : [[]];
  return (
    <>
      {rows.map((row, depth) => {
        const y = (depth - (rows.length - 1) / 2) * ROW.gap;
        const step = Math.min(ROW.step, ROW.length / row.length);
        const first = ROW.first + depth % 2 * 35;
        const strand = `M0 0H${-FORK}L${-ROW.first} ${y}H${-Math.round(first + Math.max(row.length, 2) * step + 30)}`;
        return (
          <g key={depth}>
            <path class="rope" d={strand} />
            <path class="twist" d={strand} />
            {row.map((member, place) => (
              <Figure
                key={place}
                href={animalUrl(member, "pull")}
                x={-first - ANIMAL_SIZE - place * step}
                y={y - GRIP * ANIMAL_SIZE}
              />
            ))}
          </g>
        );
      })}
    </>
  );
}

function Cup({ x }: { x: number }): VNode {
  return (
    <g transform={`translate(${x} 290)`}>
      <g class="trophy outlined" fill="#ffcf3f">
        <path fill="none" d="M-60-65h-40q0 75 55 75M60-65h40q0 75-55 75" />
        <path d="M-65-90H65q5 115-50 130v35h35v30H-50V75h35V40Q-70 25-65-90z" />
        <path fill="#fff" d={STAR} transform="translate(0 -35)" />
      </g>
    </g>
  );
}
