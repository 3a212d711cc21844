// The second click of a double click was meant for the button that took the first.

const DOUBLE_CLICK_MS = 400;
const SAME_SPOT = 8;

let last: { readonly button: Element; readonly click: MouseEvent } | undefined;

/** For a button that changes or goes when it is pressed. */
export function once(act: (event: PointerEvent) => void): (event: PointerEvent) => void {
  return (click) => {
    if (click.detail > 1) return;
    last = { button: click.currentTarget as Element, click };
    act(click);
  };
}

/** For the area round such buttons: what has taken the place of one does not get its second click. */
export const secondClickGuard = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    if (!last || last.button.isConnected || event.timeStamp - last.click.timeStamp > DOUBLE_CLICK_MS) return;
    if (Math.hypot(event.clientX - last.click.clientX, event.clientY - last.click.clientY) > SAME_SPOT) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
