import EndgameScreen from "../../features/course/endgames/EndgameScreen";
import EndgamesScreen from "../../features/course/endgames/EndgamesScreen";
import LevelScreen from "../../features/course/steps/LevelScreen";
import StepsScreen from "../../features/course/steps/StepsScreen";
import LearnScreen from "../../features/learn/LearnScreen";
import PuzzlesScreen from "../../features/puzzles/PuzzlesScreen";
import RunScreen from "../../features/puzzles/RunScreen";
import SolveScreen from "../../features/puzzles/SolveScreen";
import DrillCardsScreen from "../../features/training/drills/DrillCardsScreen";
import DrillLogScreen from "../../features/training/drills/DrillLogScreen";
import DrillScreen from "../../features/training/drills/DrillScreen";
import DrillsScreen from "../../features/training/drills/DrillsScreen";
import HomeworkListScreen from "../../features/training/homework/HomeworkListScreen";
import HomeworkScreen from "../../features/training/homework/HomeworkScreen";
import InsightGamesScreen from "../../features/training/insights/InsightGamesScreen";
import InsightsScreen from "../../features/training/insights/InsightsScreen";
import PrepareScreen from "../../features/training/preparing/PrepareScreen";
import RepertoireScreen from "../../features/training/repertoire/RepertoireScreen";
import RepertoiresScreen from "../../features/training/repertoire/RepertoiresScreen";

export const SCREENS = {
  "/learn": LearnScreen,
  "/learn/steps": StepsScreen,
  "/learn/steps/:id": LevelScreen,
  "/learn/endgames": EndgamesScreen,
  "/learn/endgames/:id": EndgameScreen,
  "/learn/drills": DrillsScreen,
  "/learn/drill": DrillScreen,
  "/learn/cards": DrillCardsScreen,
  "/learn/log": DrillLogScreen,
  "/learn/puzzles": PuzzlesScreen,
  "/learn/puzzles/solve": SolveScreen,
  "/learn/puzzles/(streak|race)": RunScreen,
  "/learn/repertoire": RepertoiresScreen,
  "/learn/repertoire/(white|black)": RepertoireScreen,
  "/learn/prepare": PrepareScreen,
  "/learn/insights": InsightsScreen,
  "/learn/insights/games": InsightGamesScreen,
  "/learn/homework": HomeworkListScreen,
  "/learn/homework/:id": HomeworkScreen,
};
