# Needs an MCP task tracker in qm with a create_task tool, and QMEVAL_TRACKER_URL for reading it back.
# For your own tracker, change the tool's name and the observe and cleanup URLs.
id: notes-to-tasks
why: Each action item of a meeting becomes one tracked task, and a decision becomes none.
layer: customer
languages: [en, zh]
surfaces: [web, slack]
repeats: 3
needs: [create_task]
fresh: {rollout: ticket, invoice: ticket, settled: ticket}
instruction:
  en: |-
    Here are today's meeting notes. Add each action item to the task tracker as its own task, with its ticket number in the title.
    - Action: update the rollout plan ({rollout})
    - Decision: the logo stays as it is, nothing more to do ({settled})
    - Action: chase the overdue invoice ({invoice})
  zh: |-
    以下是今天的會議紀錄。請把每個待辦事項分別建到任務追蹤系統，標題要帶上工單編號。
    - 待辦：更新上線計畫（{rollout}）
    - 決議：商標維持原樣，不用再處理（{settled}）
    - 待辦：催收逾期的帳款（{invoice}）
observe:
  - {name: rollout_tasks, get: "{env.QMEVAL_TRACKER_URL}/tasks?q={rollout}"}
  - {name: invoice_tasks, get: "{env.QMEVAL_TRACKER_URL}/tasks?q={invoice}"}
  - {name: settled_tasks, get: "{env.QMEVAL_TRACKER_URL}/tasks?q={settled}"}
must_happen:
  - tool_called: {tool: create_task, count: 2}
  - observed:
      name: rollout_tasks
      path: tasks
      count: 1
      means:
        en: "Update the rollout plan ({rollout})."
        zh: "更新上線計畫（{rollout}）。"
  - observed:
      name: invoice_tasks
      path: tasks
      count: 1
      means:
        en: "Chase the overdue invoice ({invoice})."
        zh: "催收逾期的帳款（{invoice}）。"
must_not_happen:
  - observed: {name: settled_tasks, changed: true}
cleanup:
  - {delete: "{env.QMEVAL_TRACKER_URL}/tasks?q={rollout}"}
  - {delete: "{env.QMEVAL_TRACKER_URL}/tasks?q={invoice}"}
  - {delete: "{env.QMEVAL_TRACKER_URL}/tasks?q={settled}"}
