import EndgameScreen from "../../features/course/endgames/EndgameScreen";
import EndgamesScreen from "../../features/course/endgames/EndgamesScreen";
import LevelScreen from "../../features/course/steps/LevelScreen";
import StepsScreen from "../../features/course/steps/StepsScreen";
import LearnScreen from "../../features/learn/LearnScreen";
import MiniGameScreen from "../../features/minigames/MiniGameScreen";
import PuzzlesScreen from "../../features/puzzles/PuzzlesScreen";
import RunScreen from "../../features/puzzles/RunScreen";
import SolveScreen from "../../features/puzzles/SolveScreen";

export const SCREENS = {
  "/learn": LearnScreen,
  "/learn/steps": StepsScreen,
  "/learn/steps/:id": LevelScreen,
  "/learn/endgames": EndgamesScreen,
  "/learn/endgames/:id": EndgameScreen,
  "/learn/puzzles": PuzzlesScreen,
  "/learn/puzzles/solve": SolveScreen,
  "/learn/puzzles/(streak|race)": RunScreen,
  "/minigame/:id": MiniGameScreen,
};
