"""What is on screen: menus, the lobby, boards, prompts and the ceremony."""
