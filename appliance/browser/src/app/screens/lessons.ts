import LessonScreen from "../../features/lessons/LessonScreen";
import LessonsScreen from "../../features/lessons/LessonsScreen";
import TeachScreen from "../../features/teaching/coach/TeachScreen";
import ProjectorScreen from "../../features/teaching/ProjectorScreen";
import PupilScreen from "../../features/teaching/pupil/PupilScreen";

export const SCREENS = {
  "/lessons": LessonsScreen,
  "/lessons/:id": LessonScreen,
  "/classes/:id/teach": TeachScreen,
  "/classes/:id/projector": ProjectorScreen,
  "/classes/:id/lesson": PupilScreen,
};
