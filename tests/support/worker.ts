// The app's worker, with the jobs that tests add.
import { defineReplayJob } from "../../routes/_runs/replay_job.ts";
import "../../routes/worker.ts";
import { counting } from "./counting_game.ts";
import "./jobs.ts";

defineReplayJob(counting.game);
