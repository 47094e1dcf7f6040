import AdminBackupsScreen from "../../features/admin/AdminBackupsScreen";
import AdminChatScreen from "../../features/admin/AdminChatScreen";
import AdminHealthScreen from "../../features/admin/AdminHealthScreen";
import AdminPeopleScreen from "../../features/admin/AdminPeopleScreen";
import AdminReferenceScreen from "../../features/admin/AdminReferenceScreen";
import AdminSettingsScreen from "../../features/admin/AdminSettingsScreen";
import AdminPuzzlesScreen from "../../features/puzzles/AdminPuzzlesScreen";

export const SCREENS = {
  "/admin": AdminPeopleScreen,
  "/admin/settings": AdminSettingsScreen,
  "/admin/chat": AdminChatScreen,
  "/admin/reference": AdminReferenceScreen,
  "/admin/puzzles": AdminPuzzlesScreen,
  "/admin/backups": AdminBackupsScreen,
  "/admin/health": AdminHealthScreen,
};
