import SeasonScreen from "../../features/tournaments/events/SeasonScreen";
import TournamentEventScreen from "../../features/tournaments/events/TournamentEventScreen";
import TournamentOfGameScreen from "../../features/tournaments/TournamentOfGameScreen";
import TournamentScreen from "../../features/tournaments/TournamentScreen";
import TournamentsScreen from "../../features/tournaments/TournamentsScreen";
import EventWallScreen from "../../features/tournaments/wall/EventWallScreen";
import TournamentWallScreen from "../../features/tournaments/wall/TournamentWallScreen";
import JoinScreen from "../../features/watch/JoinScreen";
import WallScreen from "../../features/watch/WallScreen";

export const SCREENS = {
  "/tournaments": TournamentsScreen,
  "/tournaments/of-game/:id": TournamentOfGameScreen,
  "/tournaments/events/:id": TournamentEventScreen,
  "/tournaments/seasons/:id": SeasonScreen,
  "/tournaments/:id": TournamentScreen,
  "/wall": WallScreen,
  "/join": JoinScreen,
  "/tournaments/events/:id/wall": EventWallScreen,
  "/tournaments/:id/wall": TournamentWallScreen,
};
