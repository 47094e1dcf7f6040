"""The admin's pages, and the chat that they control."""

from playwright.sync_api import expect

from tests.browser.friends import seat_friends
from tests.browser.people import ADMIN, PASSWORD, add_admin, signed_in, unused_name
from tests.browser.visitor import PHONE


def test_a_person_is_added_promoted_suspended_and_deleted(visit):
    admin, name = signed_in(visit, ADMIN, "/admin"), unused_name("newcomer")
    admin.press("Add a person")
    admin.fill({"Username": name, "Password": PASSWORD})
    admin.press("Add")
    admin.sees(f"{name} can now sign in")
    admin.inspect("admin-people")
    admin.fill({"Search people": name.upper()})
    row = admin.page.locator("main .row")
    expect(row).to_have_count(1)

    def manage(*buttons):
        for button in (f"Manage {name}", *buttons):
            admin.press(button)

    manage("Change role")
    admin.choose("Coach")
    admin.press("Save")
    expect(row).to_contain_text("coach")
    manage("Make a password reset link")
    assert "/reset#" in admin.page.get_by_label("One-use link").input_value()
    admin.press("Close")

    person = signed_in(visit, name, "/admin")
    person.expects_console_error("WebSocket connection")
    person.sees("For admins only")
    person.create_game()
    manage("Suspend", "Suspend")
    person.sees("You have been signed out")
    expect(row).to_contain_text("Suspended")
    manage("Delete", "Delete for good")
    admin.sees("Nobody has a name like that")
    admin.press("Deleted accounts")
    admin.sees("Choose one to take it off")
    admin.inspect("deleted-accounts")
    admin.press(name)
    admin.press("Take it off for good")
    admin.sees(f"{name} is now")


def test_health_is_shown_and_a_backup_downloads(visit):
    admin = signed_in(visit, ADMIN, "/admin/health")
    admin.sees("All is well")
    admin.inspect("admin-health")
    with admin.page.expect_download() as download:
        admin.press("Download a backup")
    assert download.value.path().stat().st_size > 0


def test_settings_take_effect_and_chat_stays_text(visit, own_server):
    server = own_server()
    add_admin(server)
    white, black = seat_friends(visit, on=server)
    white.press("Chat")
    expect(white.page.get_by_label("Your message")).to_have_count(0)
    white.press("Good luck!")
    black.sees(f"{white.name}: Good luck!")

    admin = signed_in(visit, ADMIN, "/admin/settings", PHONE, on=server)
    admin.page.get_by_role("radio", name="Free text").tap()
    admin.sees("Players can type anything")
    admin.inspect("admin-settings")
    black.press("Chat")
    black.sees("the club's admins can read this")
    markup = "<img src=x onerror=alert(1)> & <b>hi</b>"
    black.fill({"Your message": markup})
    black.press("Send")
    expect(white.page.get_by_role("log").locator("p")).to_contain_text(["Good luck!", markup])
    black.inspect("chat")
    admin.press("Chat")
    expect(admin.page.locator(".overheard .row")).to_contain_text([markup, "Good luck!"])
    admin.inspect("admin-chat")
    admin.press("Settings")

    for player in (white, black):
        player.expects_console_error("WebSocket connection")
        player.expects_console_error("status of 40")
    admin.page.get_by_role("radio", name="Invited").tap()
    admin.sees("A new account needs a link")
    admin.page.get_by_role("radio", name="Members only").tap()
    admin.sees("Everyone must sign in")
    admin.press("People")
    admin.press("Invite")
    link = admin.page.get_by_label("One-use link").input_value()
    white.go("/")
    white.sees("This Rookhall is for members")
    white.go(link[link.index("/sign-up") :])
    white.sees("Create my account")
