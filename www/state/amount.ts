/** An amount as the engine writes it. JavaScript would write a small one as 1e-7. */
export function written(amount: number | null | undefined): string {
  const text = `${amount ?? ""}`;
  return text.includes("e")
    ? Number(amount).toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 16 })
    : text;
}
