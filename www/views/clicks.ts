/** For a button that changes under the pointer: the second click of a double click was meant for the old one. */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => void (detail < 2 && act());
}
