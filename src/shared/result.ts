/** An expected failure is a value. It is plain data, so it survives IPC. */
export type Result<Value, Failure> = { ok: true; value: Value } | { ok: false; error: Failure };

export function ok(): { ok: true; value: undefined };
export function ok<Value>(value: Value): { ok: true; value: Value };
export function ok(value?: unknown): { ok: true; value: unknown } {
  return { ok: true, value };
}

export function fail<const Failure>(error: Failure): { ok: false; error: Failure } {
  return { ok: false, error };
}
