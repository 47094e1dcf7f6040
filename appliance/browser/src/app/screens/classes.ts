import ClassesScreen from "../../features/classes/ClassesScreen";
import ClassScreen from "../../features/classes/ClassScreen";
import QuestionsScreen from "../../features/teaching/QuestionsScreen";
import FamiliesScreen from "../../features/term/FamiliesScreen";
import TermScreen from "../../features/term/TermScreen";
import ClubRatingScreen from "../../features/tournaments/club-rating/ClubRatingScreen";

export const SCREENS = {
  "/club-ratings/:id": ClubRatingScreen,
  "/classes": ClassesScreen,
  "/classes/:id": ClassScreen,
  "/classes/:id/term": TermScreen,
  "/classes/:id/questions": QuestionsScreen,
  "/classes/:id/families": FamiliesScreen,
};
