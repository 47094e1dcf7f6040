import { withQuery } from "../../state/router";

export function lessonPath(lessonId: string, chapterId?: string): string {
  return withQuery(`/lessons/${lessonId}`, { chapter: chapterId });
}
