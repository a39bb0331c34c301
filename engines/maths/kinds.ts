import * as v from "valibot";

/** Validates a value by the schema of the kind that it names in a table of kinds. */
export function schemaByKind<T>(
  table: Readonly<Record<string, { readonly schema: v.GenericSchema }>>,
): v.GenericSchema<unknown, T> {
  return v.lazy((value) => {
    const kind = `${(value as { kind?: unknown } | null | undefined)?.kind}`;
    return Object.hasOwn(table, kind) ? table[kind]!.schema : v.never();
  }) as v.GenericSchema<unknown, T>;
}
