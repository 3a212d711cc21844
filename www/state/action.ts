// What can be dispatched. The modules that own the handlers add them to `Handlers`, so nothing here imports them.

// biome-ignore lint/suspicious/noEmptyInterface: filled by `declare module`
export interface Handlers {}

/** The name of a handler, and its arguments after the state. */
export type Action = {
  [Name in keyof Handlers]: Handlers[Name] extends (state: never, ...details: infer Details) => unknown
    ? [Name, ...Details]
    : never;
}[keyof Handlers];

export type Dispatch = (...action: Action) => void;
