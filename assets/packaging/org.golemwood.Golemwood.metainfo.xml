<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.golemwood.Golemwood</id>
  <name>Golemwood</name>
  <summary>Survive on an island of creatures that can explain themselves</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Gather, craft, build and outlast the night on a low-poly island. Take the hearts of three keepers, light the
      beacon on the summit, and hold it until dawn, alone or with friends.
    </p>
    <p>
      Its creatures see, hear, hunt and flee, by the ten thousand if you like. Ask one why it did something, rewind,
      change a number, and see what would have happened.
    </p>
  </description>
  <launchable type="desktop-id">golemwood.desktop</launchable>
  <provides><binary>golemwood</binary></provides>
  <supports><control>keyboard</control><control>pointing</control><control>gamepad</control></supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
