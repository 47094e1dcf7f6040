import TeachScreen from "../../features/teaching/coach/TeachScreen";
import ProjectorScreen from "../../features/teaching/ProjectorScreen";
import PupilScreen from "../../features/teaching/pupil/PupilScreen";

export const SCREENS = {
  "/classes/:id/teach": TeachScreen,
  "/classes/:id/projector": ProjectorScreen,
  "/classes/:id/lesson": PupilScreen,
};
