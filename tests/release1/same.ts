/** Throws unless the two are deeply and strictly equal. */
export type Same = (actual: unknown, expected: unknown) => void;

/** True only for two types that are exactly alike. */
export type Equal<One, Other> =
  (<Probe>() => Probe extends One ? 1 : 2) extends <Probe>() => Probe extends Other ? 1 : 2 ? true : false;

export type Holds<Claim extends true> = Claim;
