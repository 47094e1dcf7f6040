import HomeworkListScreen from "../../features/homework/HomeworkListScreen";
import HomeworkScreen from "../../features/homework/HomeworkScreen";
import DrillCardsScreen from "../../features/training/drills/DrillCardsScreen";
import DrillLogScreen from "../../features/training/drills/DrillLogScreen";
import DrillScreen from "../../features/training/drills/DrillScreen";
import DrillsScreen from "../../features/training/drills/DrillsScreen";
import InsightGamesScreen from "../../features/training/insights/InsightGamesScreen";
import InsightsScreen from "../../features/training/insights/InsightsScreen";
import PrepareScreen from "../../features/training/preparing/PrepareScreen";
import RepertoireScreen from "../../features/training/repertoire/RepertoireScreen";
import RepertoiresScreen from "../../features/training/repertoire/RepertoiresScreen";
import HomeworkSheetScreen from "../../features/worksheets/HomeworkSheetScreen";
import LessonSheetScreen from "../../features/worksheets/LessonSheetScreen";
import PuzzleSheetScreen from "../../features/worksheets/PuzzleSheetScreen";

export const SCREENS = {
  "/learn/drills": DrillsScreen,
  "/learn/drill": DrillScreen,
  "/learn/cards": DrillCardsScreen,
  "/learn/log": DrillLogScreen,
  "/learn/repertoire": RepertoiresScreen,
  "/learn/repertoire/(white|black)": RepertoireScreen,
  "/learn/prepare": PrepareScreen,
  "/learn/insights": InsightsScreen,
  "/learn/insights/games": InsightGamesScreen,
  "/learn/homework": HomeworkListScreen,
  "/learn/homework/:id": HomeworkScreen,
  "/worksheets/homework/:id": HomeworkSheetScreen,
  "/worksheets/lessons/:id": LessonSheetScreen,
  "/worksheets/puzzles": PuzzleSheetScreen,
};
