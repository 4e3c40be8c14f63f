/** A value that is made when it is first asked for, so that an isolate which never needs it starts sooner. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
