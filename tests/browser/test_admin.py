"""The admin's pages, and the chat that they control."""

from playwright.sync_api import expect

from tests.browser.friends import seat_friends
from tests.browser.people import ADMIN, PASSWORD, add_admin, signed_in, unused_name
from tests.browser.visitor import PHONE, TABLET

WIDE_DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">
    <script>console.error("It ran.")</script><circle cx="20" cy="5" r="5" style="fill: teal"/></svg>"""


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
    expect(row).to_contain_text("Coach")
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


def test_a_link_made_at_a_forwarded_port_says_how_to_get_a_better_one(visit):
    admin = signed_in(visit, ADMIN, "/admin")
    link = {"url": "http://localhost:8080/sign-up#0", "expiresAt": "2030-01-01T00:00:00Z"}
    admin.page.route("**/admin/invitations", lambda route: route.fulfill(json=link))
    admin.page.route("**/server/address", lambda route: route.fulfill(json={"unreachable": "forwarded"}))
    admin.press("Invite")
    admin.sees("Open it by the network address")


def test_health_is_shown(visit):
    admin = signed_in(visit, ADMIN, "/admin/health")
    admin.sees("All is well")
    admin.sees("positions a second")
    admin.inspect("admin-health")


def test_only_a_whole_backup_on_another_device_ends_the_warning(visit, own_server, tmp_path):
    server = own_server("--trusted-proxies", "127.0.0.1")
    add_admin(server)
    server.command("backup")
    (tmp_path / "data/last-copy.json").write_text('{"evidence": "declared", "at": "2020-01-01T12:00:00Z"}')
    admin = signed_in(visit, ADMIN, "/admin", PHONE, on=server)
    admin.press("Make a copy")
    with admin.page.expect_download() as download:
        admin.page.get_by_role("button", name="Download the backup of").tap()
    (kept,) = (tmp_path / "data/backups").iterdir()
    assert download.value.suggested_filename == kept.name
    assert download.value.path().read_bytes() == kept.read_bytes()
    admin.sees("does not count as a copy")
    admin.inspect("admin-backups")

    admin.page.set_extra_http_headers({"X-Real-IP": "192.0.2.7"})
    admin.expects_outage()
    admin.page.route("**/api/admin/backup", lambda route: route.abort(), times=1)
    admin.press("Download a backup")
    admin.sees("The download did not finish")
    assert admin.get("/admin/status")["copyIsOverdue"]
    with admin.page.expect_download():
        admin.press("Download a backup")
    admin.sees("was downloaded to another device")
    expect(admin.page.locator(".callout.warning")).to_have_count(0)


def test_the_clubs_name_and_logo(visit, own_server):
    server = own_server()
    add_admin(server)
    admin = signed_in(visit, ADMIN, "/admin/settings", PHONE, on=server)
    name = "<b>Chess</b> & Draughts Society of the Old Grammar School"
    admin.page.get_by_label("The club's name").fill(name)
    admin.press("Save the name")
    expect(admin.page).to_have_title(f"Admin · {name}")

    def choose_logo(drawing):
        file = {"name": "logo.svg", "mimeType": "image/svg+xml", "buffer": drawing.encode()}
        admin.page.get_by_label("logo").set_input_files(file)

    choose_logo("Minutes of the last meeting")
    admin.sees("cannot open that file as a picture")
    choose_logo(WIDE_DRAWING)
    logo = admin.page.locator(".header .club-logo")
    expect(logo).to_have_js_property("naturalWidth", 512)
    shown = logo.bounding_box()
    assert round(shown["width"] / shown["height"]) == 4
    icon = admin.get("/server")["icon"]
    expect(admin.page.locator("[rel=apple-touch-icon]")).to_have_attribute("href", icon)
    expect(admin.page.locator("[name=apple-mobile-web-app-title]")).to_have_attribute("content", name)
    assert admin.identity.evaluate("name => name.scrollWidth <= name.clientWidth")
    admin.inspect("admin-name-and-logo")

    admin.page.set_viewport_size({"width": TABLET.width, "height": TABLET.height})
    admin.press("Menu")
    expect(admin.page.get_by_role("dialog").get_by_text(name)).to_be_visible()
    admin.page.keyboard.press("Escape")

    admin.page.emulate_media(media="print")
    expect(admin.page.locator(".letterhead")).to_be_visible()
    admin.page.emulate_media(media="screen")
    admin.press("Remove the logo")
    admin.press("Remove")
    expect(logo).to_have_count(0)
    admin.go("/wall")
    expect(admin.page.locator(".projector .club-mark")).to_have_text(name)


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
