export function signed(change: number): string {
  return change > 0 ? `+${change}` : String(change).replace("-", "−");
}
