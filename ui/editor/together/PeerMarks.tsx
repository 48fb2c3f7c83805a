export function PeerMarks(_: { id: string }) {
  return null;
}
