// What a tournament's players seldom open, and so should not have to load.
import ReportScreen from "../../features/tournaments/report/ReportScreen";
import SchoolsScreen from "../../features/tournaments/schools/SchoolsScreen";
import NewTournamentScreen from "../../features/tournaments/settings/NewTournamentScreen";
import TournamentSettingsScreen from "../../features/tournaments/settings/TournamentSettingsScreen";
import TournamentPrintScreen from "../../features/tournaments/views/TournamentPrintScreen";
import {
  SeasonWebsiteScreen,
  TournamentWebsiteScreen,
} from "../../features/tournaments/website/WebsiteScreen";

export const SCREENS = {
  "/tournaments/seasons/:id/website": SeasonWebsiteScreen,
  "/tournaments/:id/website": TournamentWebsiteScreen,
  "/tournaments/new": NewTournamentScreen,
  "/tournaments/:id/settings": TournamentSettingsScreen,
  "/tournaments/:id/report": ReportScreen,
  "/tournaments/:id/schools": SchoolsScreen,
  "/tournaments/:id/print": TournamentPrintScreen,
};
