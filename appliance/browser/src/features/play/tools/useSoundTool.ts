import { useStore } from "../../../state/store";
import { t } from "../../../words/words";
import { soundSetting } from "../sounds";

/** What a `Tool` or a menu's item needs to turn the sound on and off. */
export function useSoundTool() {
  const isOn = useStore(soundSetting) === "on";
  return {
    icon: isOn ? ("sound" as const) : ("muted" as const),
    label: isOn
      ? t("Mute", { context: "short button: sound off" })
      : t("Unmute", { context: "short button: sound on" }),
    onPress: () => soundSetting.set(isOn ? "off" : "on"),
  };
}
