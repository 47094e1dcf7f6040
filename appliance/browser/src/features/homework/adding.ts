import type { HomeworkDetails } from "../../api/operations.gen";

export interface AddingProps {
  homework: HomeworkDetails;
  onAdded: () => void;
  onClose: () => void;
}
