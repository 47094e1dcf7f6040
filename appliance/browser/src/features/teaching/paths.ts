/** The pupils' page is `/classes/ID/lesson`, to which the server calls them. */
export function teachingPath(classId: string): string {
  return `/classes/${classId}/teach`;
}

export function projectorPath(classId: string): string {
  return `/classes/${classId}/projector`;
}

export function questionsPath(classId: string): string {
  return `/classes/${classId}/questions`;
}
