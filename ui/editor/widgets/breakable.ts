/** Lets a name such as ComputePathToPose or error_code_id wrap between its words. */
export function breakable(name: string): string {
  return name.replace(/(?<=[a-z_])(?=[A-Z])|(?<=_)(?=[a-z])/g, "\u200b");
}
