import AccountScreen from "../../features/accounts/AccountScreen";
import CardScreen from "../../features/accounts/sign-in/CardScreen";
import FirstAdminScreen from "../../features/accounts/sign-in/FirstAdminScreen";
import ResetPasswordScreen from "../../features/accounts/sign-in/ResetPasswordScreen";
import SignInScreen from "../../features/accounts/sign-in/SignInScreen";
import SignUpScreen from "../../features/accounts/sign-in/SignUpScreen";
import SignOnReturnScreen from "../../features/accounts/sign-on/SignOnReturnScreen";
import TokensScreen from "../../features/accounts/tokens/TokensScreen";
import HomeScreen from "../../features/lobby/HomeScreen";
import GameScreen from "../../features/play/GameScreen";
import MyGamesScreen from "../../features/play/game-list/MyGamesScreen";
import NewGameScreen from "../../features/play/new-game/NewGameScreen";
import LeaderboardsScreen from "../../features/ratings/LeaderboardsScreen";
import PlayerScreen from "../../features/ratings/PlayerScreen";
import AboutScreen from "../AboutScreen";

export const SCREENS = {
  "/": HomeScreen,
  "/new": NewGameScreen,
  "/game/:id": GameScreen,
  "/games": MyGamesScreen,
  "/player/:id": PlayerScreen,
  "/leaderboards": LeaderboardsScreen,
  "/account": AccountScreen,
  "/account/tokens": TokensScreen,
  "/about": AboutScreen,
  "/card": CardScreen,
  "/sso": SignOnReturnScreen,
  "/sign-in": SignInScreen,
  "/sign-up": SignUpScreen,
  "/setup": FirstAdminScreen,
  "/reset": ResetPasswordScreen,
};
