export function EditingLayer() {
  return null;
}
