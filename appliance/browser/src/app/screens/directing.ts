// What a tournament's players seldom open, and so should not have to load.

import MembersScreen from "../../features/members/MembersScreen";
import AddMembersScreen from "../../features/tournaments/director/AddMembersScreen";
import AttendanceScreen from "../../features/tournaments/keizer/AttendanceScreen";
import LatecomerScreen from "../../features/tournaments/keizer/LatecomerScreen";
import PrizesScreen from "../../features/tournaments/prizes/PrizesScreen";
import ReportScreen from "../../features/tournaments/report/ReportScreen";
import SchoolsScreen from "../../features/tournaments/schools/SchoolsScreen";
import NewTournamentScreen from "../../features/tournaments/settings/NewTournamentScreen";
import TournamentSettingsScreen from "../../features/tournaments/settings/TournamentSettingsScreen";
import LineUpsScreen from "../../features/tournaments/teams/LineUpsScreen";
import TeamsScreen from "../../features/tournaments/teams/TeamsScreen";
import TournamentPrintScreen from "../../features/tournaments/views/TournamentPrintScreen";
import {
  SeasonWebsiteScreen,
  TournamentWebsiteScreen,
} from "../../features/tournaments/website/WebsiteScreen";
import DatesScreen from "../../features/tournaments/weeks/DatesScreen";

export const SCREENS = {
  "/tournaments/seasons/:id/website": SeasonWebsiteScreen,
  "/tournaments/:id/website": TournamentWebsiteScreen,
  "/tournaments/:id/dates": DatesScreen,
  "/members": MembersScreen,
  "/tournaments/:id/members": AddMembersScreen,
  "/tournaments/new": NewTournamentScreen,
  "/tournaments/:id/settings": TournamentSettingsScreen,
  "/tournaments/:id/report": ReportScreen,
  "/tournaments/:id/schools": SchoolsScreen,
  "/tournaments/:id/attendance": AttendanceScreen,
  "/tournaments/:id/latecomer": LatecomerScreen,
  "/tournaments/:id/prizes": PrizesScreen,
  "/tournaments/:id/teams": TeamsScreen,
  "/tournaments/:id/line-ups": LineUpsScreen,
  "/tournaments/:id/print": TournamentPrintScreen,
};
