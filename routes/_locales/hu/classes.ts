export { classes } from "../en/classes.ts";
